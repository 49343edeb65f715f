<?xml version="1.0" encoding="UTF-8"?>
<OpenSearchDescription xmlns="http://a9.com/-/spec/opensearch/1.1/">
  <ShortName>Hitgist</ShortName>
  <Description>See where the hits agree, differ and stand alone</Description>
  <InputEncoding>UTF-8</InputEncoding>
  <Image type="image/svg+xml">{{ request.url_root }}static/icon.svg</Image>
  <Url type="text/html" template="{{ request.url_root }}?q={searchTerms}&amp;view=cluster"/>
  <Url type="application/x-suggestions+json" template="{{ request.url_root }}api/suggest?q={searchTerms}"/>
</OpenSearchDescription>
