# Starts both servers, seeds the library and logs in, once for all files.
inputs: { host: 127.0.0.1, libraryPort: 3000, httpbinPort: 8080 }
services:
  library:
    baseUrl: http://${{ inputs.host }}:${{ inputs.libraryPort }}
    run: node library.cjs db.json --routes routes.json --host ${{ inputs.host }} --port ${{ inputs.libraryPort }}
    healthPath: /books
    openapi: openapi.yaml
  httpbin:
    baseUrl: http://${{ inputs.host }}:${{ inputs.httpbinPort }}
    run: flask --app httpbin run --host ${{ inputs.host }} --port ${{ inputs.httpbinPort }}
    healthPath: /status/200
    headers: { X-Suite: real }
steps:
  - name: registers the librarian
    http: POST /register
    with:
      service: library
      body: { email: librarian@example.com, password: { env: LIBRARY_PASSWORD } }
    expect: { status: 201 }

  - name: logs in
    id: login
    http: POST /login
    with:
      service: library
      body: { email: librarian@example.com, password: { env: LIBRARY_PASSWORD } }
    expect:
      body.accessToken: { matches: '^[\w-]+\.[\w-]+\.[\w-]+$' }

  - name: shelves ${{ vars.item.title }}
    foreach:
      items:
        - { title: Tides, year: 1951, shelf: seeded }
        - { title: Glaciers, year: 1987, shelf: seeded }
        - { title: Åsgård & back, year: 2004, shelf: seeded }
    http: POST /books
    with:
      service: library
      auth: { bearer: '${{ steps.login.body.accessToken }}' }
      body: ${{ vars.item }}
    expect: { status: 201 }

  - name: gets a session cookie
    http: GET /cookies/set
    with: { service: httpbin, query: { session: { env: SESSION_ID } } }
    expect:
      status: 302
      cookies.session: { exists: true }
outputs:
  token: ${{ steps.login.body.accessToken }}
  userId: ${{ steps.login.body.user.id }}
