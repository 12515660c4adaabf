steps:
  - name: lists the seeded books to a stranger
    tags: [smoke]
    id: all
    http: GET /books?shelf=seeded&_sort=year
    with: { service: library }
    expect:
      headers.Content-Type: { contains: application/json }
      body: { length: 3, some: { where: { title: Glaciers, year: 1987 } } }
      body[*].id: { type: integer, gt: 0 }
      body[0].title: Tides
      body[-1].year: 2004

  - name: shows one
    http: GET /books/${{ steps.all.body[1].id }}
    with: { service: library }
    expect:
      body: ${{ steps.all.body[1] }}

  - name: finds a title with signs in it
    http: GET /books
    with: { service: library, query: { title: Åsgård & back } }
    expect:
      body: { length: 1, contains: { year: 2004 } }

  - name: filters by a range
    http: GET /books
    with: { service: library, query: { shelf: seeded, year_gte: 1960, year_lte: 2000 } }
    expect:
      body[*].year: { gte: 1960, lte: 2000 }

  - name: takes a repeated field as either
    http: GET /books
    with: { service: library, query: { year: [1951, 2004] } }
    expect:
      body: { length: 2 }
      body[*].year: { oneOf: [1951, 2004] }

  - name: pages
    http: GET /books?shelf=seeded&_page=1&_limit=2
    with: { service: library }
    expect:
      headers.X-Total-Count: '3'
      headers.Link: { matches: '_page=2[^>]*>; rel="next"' }
      body: { length: 2 }

  - name: finds nothing for an unknown word
    http: GET /books?q=volcano
    with: { service: library }
    expect: { body: [] }

  - name: has no book 9999
    http: GET /books/9999
    with: { service: library }
    expect: { status: 404 }
