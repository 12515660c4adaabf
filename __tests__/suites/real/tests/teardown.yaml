steps:
  - name: leaves only the seeded books
    http: GET /books
    with: { service: library }
    expect:
      body: { length: 3 }
      body[*].shelf: seeded
