vars:
  password: '{{rand:24}}'
steps:
  - name: refuses to register, since "${{ vars.item.reason }}"
    foreach:
      items:
        - { email: librarian@example.com, reason: Email already exists }
        - { email: nobody, reason: Email format is invalid }
        - { email: '', reason: Email and password are required }
    http: POST /register
    with: { service: library, body: { email: '${{ vars.item.email }}', password: '${{ vars.password }}' } }
    expect: { status: 400, body: '${{ vars.item.reason }}' }

  - name: refuses a wrong password
    http: POST /login
    with: { service: library, body: { email: librarian@example.com, password: '${{ vars.password }}' } }
    expect: { status: 400, body: { matches: (?i)incorrect } }

  - name: registers a reader
    id: reader
    http: POST /register
    with: { service: library, body: { email: reader@example.com, password: '${{ vars.password }}' } }
    expect:
      status: 201
      body.user.id: { not: '${{ setup.userId }}' }
      body.user.password: { exists: false }

  - name: saves the librarian's note
    id: note
    http: POST /notes
    with:
      service: library
      auth: { bearer: '${{ setup.token }}' }
      body: { userId: '${{ setup.userId }}', text: order more maps }
    expect: { status: 201 }

  - name: adds to it the address that the server gave it
    http: PATCH /notes/${{ steps.note.body.id }}
    with:
      service: library
      auth: { bearer: '${{ setup.token }}' }
      body: { address: '${{ steps.note.headers.location }}' }
    expect: { status: 200 }

  - name: hides it from a stranger
    http: GET /notes/${{ steps.note.body.id }}
    with: { service: library }
    expect: { status: 401 }

  - name: keeps the reader from changing it
    http: PATCH /notes/${{ steps.note.body.id }}
    with:
      { service: library, auth: { bearer: '${{ steps.reader.body.accessToken }}' }, body: { text: no maps } }
    expect: { status: 403 }

  - name: shows it to its owner
    http: GET /notes/${{ steps.note.body.id }}
    with: { service: library, auth: { bearer: '${{ setup.token }}' } }
    expect: { body.text: order more maps }
