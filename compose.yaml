# One Solr with an empty core for Hitgist:
#   docker compose up -d
#   hitgist index FILES --solr http://127.0.0.1:8983/solr/hitgist
services:
  solr:
    image: solr:9.10.1
    command: [solr-precreate, hitgist, /opt/hitgist]
    ports:
      # This Solr has no password, so only this machine may reach it.
      - 127.0.0.1:8983:8983
    volumes:
      - ./solr_config:/opt/hitgist/conf:ro
      - solr-data:/var/solr
    restart: unless-stopped

volumes:
  solr-data:
