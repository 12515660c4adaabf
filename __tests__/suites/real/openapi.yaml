openapi: 3.0.3
info: { title: Library, version: 1.0.0 }
paths:
  /register:
    post: &session
      responses:
        2XX:
          description: A token, and the user that it stands for.
          content:
            application/json:
              schema:
                type: object
                required: [accessToken, user]
                properties:
                  accessToken: { type: string }
                  user:
                    type: object
                    required: [id, email]
                    properties:
                      id: { type: integer }
                      email: { type: string, format: email }
                      password: { type: string, writeOnly: true }
        '400': { $ref: '#/components/responses/Refusal' }
  /login:
    post: *session
  /books:
    get:
      responses:
        '200':
          description: The books that fit the query.
          content:
            application/json:
              schema: { type: array, items: { $ref: '#/components/schemas/Book' } }
    post:
      responses:
        '201': { $ref: '#/components/responses/Book' }
        '401': { $ref: '#/components/responses/Refusal' }
  /books/{id}:
    parameters: [{ name: id, in: path, required: true, schema: { type: integer } }]
    get: &book
      responses:
        '200': { $ref: '#/components/responses/Book' }
        '404': { description: There is no such book. }
    put: *book
    patch: *book
    delete:
      responses:
        '200': { description: The book is gone. }
  /notes:
    post: &note
      responses:
        2XX:
          description: A note, which only its owner may read.
          content:
            application/json:
              schema: { type: object, required: [id, userId, text] }
        4XX: { $ref: '#/components/responses/Refusal' }
  /notes/{id}:
    parameters: [{ name: id, in: path, required: true, schema: { type: integer } }]
    get: *note
    patch: *note
components:
  responses:
    Book:
      description: A book.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Book' }
    Refusal:
      description: The reason.
      content:
        application/json:
          schema: { type: string }
  schemas:
    Book:
      type: object
      required: [id, title, year, shelf]
      properties:
        id: { type: integer }
        title: { type: string }
        year: { type: integer }
        shelf: { type: string }
