openapi: 3.1.0
info: { title: Orders, version: 1.0.0 }
paths:
  /orders:
    post:
      operationId: placeOrder
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sku, quantity]
              properties:
                sku: { type: string }
                quantity: { type: integer, minimum: 1 }
      responses:
        '201':
          description: The order was placed.
          headers:
            Location: { required: true, schema: { type: string } }
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Order' }
        '422':
          description: There is no such article, or the quantity is no positive whole number.
          content:
            application/json:
              schema:
                type: object
                required: [error]
                properties:
                  error: { type: string }
components:
  schemas:
    Order:
      type: object
      required: [id, status, lines]
      properties:
        id: { type: string }
        status: { enum: [PENDING, PAID] }
        lines:
          type: array
          items:
            type: object
            required: [sku, quantity, price]
            properties:
              sku: { type: string }
              quantity: { type: integer }
              price: { type: number }
