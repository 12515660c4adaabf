steps:
  - name: starts with the set-up's session
    tags: [smoke]
    http: GET /cookies
    with: { service: httpbin }
    expect:
      body.cookies: { length: 1 }
      body.cookies.session: { type: string }

  - name: sends a stranger no cookie
    http: GET /cookies
    with: { service: httpbin, cookies: false }
    expect:
      body.cookies: { length: 0 }

  - name: keeps a cookie that a redirect sets
    http: GET /cookies/set?theme=dark
    with: { service: httpbin, followRedirects: true }
    expect:
      url: { matches: /cookies$ }
      cookies.theme: dark
      body.cookies.theme: dark

  - name: logs out
    http: GET /cookies/delete?session
    with: { service: httpbin, followRedirects: true }
    expect:
      body.cookies: { equals: { theme: dark } }

  - name: asks for a password
    http: GET /basic-auth/reader/open-sesame
    with: { service: httpbin }
    expect:
      status: 401
      headers.WWW-Authenticate: { matches: ^Basic }

  - name: accepts the password
    http: GET /basic-auth/reader/open-sesame
    with: { service: httpbin, auth: { basic: { username: reader, password: open-sesame } } }
    expect: { body.authenticated: true }

  - name: passes the library's token on whole
    http: GET /bearer
    with: { service: httpbin, auth: { bearer: '${{ setup.token }}' } }
    expect: { body.token: '${{ setup.token }}' }
