# The site on PostgreSQL. Put POSTGRES_PASSWORD (letters and digits) in a .env file beside this one,
# with any WORDLE_ settings, and run: docker compose up -d
services:
  site:
    build: .
    restart: unless-stopped
    ports:
      - 127.0.0.1:8000:8000 # for a proxy on this machine; see docs/running.md
    env_file: .env
    environment:
      WORDLE_DATABASE_URL: postgresql://wordle:${POSTGRES_PASSWORD:?set it in .env}@database/wordle
    stop_grace_period: 30s
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: wordle
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, wordle]
      interval: 5s
      retries: 12

volumes:
  database:
