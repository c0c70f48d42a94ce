# The bot, two workers and PostgreSQL. Put POSTGRES_PASSWORD in .env, in letters and digits only.
x-castaways: &castaways
  extends: { file: compose.yaml, service: bot }
  depends_on:
    postgres: { condition: service_healthy }

x-database: &database
  DATABASE_URL: postgresql://castaways:${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}@postgres/castaways

services:
  bot:
    <<: *castaways
    environment:
      <<: *database
      CASTAWAYS_TURNS_AT_ONCE: "0"

  worker:
    <<: *castaways
    command: worker
    environment: *database
    scale: 2

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: castaways
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=castaways]
      interval: 5s
      start_period: 30s
    restart: unless-stopped
    logging:
      driver: local

volumes:
  data:
  postgres:
