version: '3'
services:
  shop:
    base_url: ${SHOP_URL:-http://127.0.0.1:8080}
    health_path: /health
