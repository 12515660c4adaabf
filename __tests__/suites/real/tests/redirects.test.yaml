steps:
  - name: stops at a redirect
    id: first
    http: GET /relative-redirect/1
    with: { service: httpbin }
    expect: { status: 302, headers.Location: /get }

  - name: goes where it points
    http: GET ${{ steps.first.headers.location }}
    with: { service: httpbin }
    expect: { body.headers.X-Suite: real }

  - name: follows a chain
    http: GET /absolute-redirect/4
    with: { service: httpbin, followRedirects: true }
    expect:
      status: 200
      url: { matches: /get$ }

  - name: arrives as a ${{ vars.item.method }} after a ${{ vars.item.status }}
    foreach:
      items:
        - { status: 302, method: GET, json: null }
        - { status: 303, method: GET, json: null }
        - { status: 307, method: POST, json: { page: 7 } }
    http: POST /redirect-to
    with:
      service: httpbin
      query: { url: /anything, status_code: '${{ vars.item.status }}' }
      body: { page: 7 }
      followRedirects: true
    expect:
      body.method: ${{ vars.item.method }}
      body.json: ${{ vars.item.json }}
