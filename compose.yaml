services:
  bot:
    build: .
    env_file: .env
    # These win over .env, whose values would be meant for the host.
    environment:
      CASTAWAYS_DATA: /data
      CASTAWAYS_MONITOR_HOST: 0.0.0.0
      CASTAWAYS_MONITOR_PORT: "9464"
    # Other services here can scrape bot:9464. To reach it from the host too:
    # ports: ["127.0.0.1:9464:9464"]
    volumes:
      - data:/data
    # As process 1, node would ignore a signal that came before its handlers were set.
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
