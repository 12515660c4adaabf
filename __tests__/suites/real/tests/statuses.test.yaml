steps:
  - name: answers ${{ vars.item }}
    foreach: { items: [204, 304, 400, 429, 503] }
    http: GET /status/${{ vars.item }}
    with: { service: httpbin }
    expect:
      status: ${{ vars.item }}

  - name: honours an ETag
    http: GET /etag/v1
    with: { service: httpbin, headers: { If-None-Match: '"v1"' } }
    expect: { status: 304 }

  - name: refuses the wrong method
    http: DELETE /get
    with: { service: httpbin }
    expect:
      status: 4xx
      headers.Allow: { contains: GET }
