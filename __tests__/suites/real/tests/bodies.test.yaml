steps:
  - name: uploads a file beside a field
    http: POST /post
    with:
      service: httpbin
      form: { shelf: new }
      files: { list: { path: books.csv, contentType: text/csv } }
    expect:
      body.headers.Content-Type: { matches: ^multipart/form-data; boundary= }
      body.files.list: "title,year\nBrødrene,1880\n"
      body.form.shelf: new

  - name: sends a file as the body
    http: PUT /put
    with: { service: httpbin, bodyFile: books.csv, headers: { Content-Type: text/csv } }
    expect:
      body.data: { contains: Brødrene }
      body.headers.Content-Length: '26'

  - name: sends a form
    http: POST /post
    with: { service: httpbin, form: { note: a&b=c +d, tag: [old, rare] } }
    expect:
      body.form: { equals: { note: a&b=c +d, tag: [old, rare] } }

  - name: reads XML
    http: GET /xml
    with: { service: httpbin }
    expect:
      headers.Content-Type: application/xml
      body:
        xpath:
          /slideshow/@title: Sample Slide Show
          count(//slide): 2
          //slide[2]/title: Overview
          //slide/@type: all
          //video: { exists: false }

  - name: gets back the XML that it sent
    http: POST /post
    with:
      service: httpbin
      headers: { Content-Type: application/xml }
      text: <loan xmlns="urn:library"><book id="7">Tides &amp; more</book></loan>
    expect:
      body.data: { xpath: { '//book[@id=7]': Tides & more } }

  - name: reads HTML
    http: GET /forms/post
    with: { service: httpbin }
    expect:
      body:
        css:
          form[method=post]: { exists: true }
          button: Submit order

  - name: unpacks ${{ vars.item }}
    foreach: { items: [gzip, deflate, brotli] }
    http: GET /${{ vars.item }}
    with: { service: httpbin }
    expect: { body.method: GET }

  - name: fits a schema
    http: GET /uuid
    with: { service: httpbin }
    expect:
      body:
        { schema: { type: object, required: [uuid], properties: { uuid: { type: string, format: uuid } } } }

  - name: leaves out a header of the service
    http: GET /headers
    with: { service: httpbin, headers: { X-Suite: null } }
    expect:
      body.headers.X-Suite: { exists: false }
