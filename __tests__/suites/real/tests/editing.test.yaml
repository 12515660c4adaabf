vars:
  title: 'Draft {{rand}}'
steps:
  - name: refuses a stranger's book
    http: POST /books
    with: { service: library, body: { title: Spam, year: 2020, shelf: new } }
    expect: { status: 401, body: Missing authorization header }

  - name: adds a book
    id: book
    http: POST /books
    with:
      service: library
      auth: &librarian { bearer: '${{ setup.token }}' }
      body: { title: '${{ vars.title }}', year: 2020, shelf: new, signed: true }
    expect:
      status: 201
      headers.Location: { matches: '/books/\d+$' }
      body: { contains: { title: '${{ vars.title }}', signed: true } }

  - name: changes one field
    http: PATCH /books/${{ steps.book.body.id }}
    with: { service: library, auth: *librarian, body: { year: 2021 } }
    expect:
      body.year: 2021
      body.title: ${{ vars.title }}

  - name: replaces all fields
    http: PUT /books/${{ steps.book.body.id }}
    with: { service: library, auth: *librarian, body: { title: Final, year: 2022, shelf: new } }
    expect:
      body.title: { not: '${{ vars.title }}' }
      body.signed: { exists: false }

  - name: keeps the change
    http: GET /books/${{ steps.book.body.id }}
    with: { service: library }
    expect:
      body: { equals: { id: '${{ steps.book.body.id }}', title: Final, year: 2022, shelf: new } }

  - name: removes the book
    always: true
    http: DELETE /books/${{ steps.book.body.id }}
    with: { service: library, auth: *librarian }
    expect: { status: 2xx }

  - name: no longer has it
    http: GET /books/${{ steps.book.body.id }}
    with: { service: library }
    expect: { status: 404 }
