<?xml version="1.0" encoding="UTF-8"?>
<config>
  <luceneMatchVersion>9.0</luceneMatchVersion>
  <schemaFactory class="ClassicIndexSchemaFactory"/>

  <updateHandler class="solr.DirectUpdateHandler2">
    <updateLog/>
    <!-- Keeps the update log short. Documents become visible when the indexer commits. -->
    <autoCommit>
      <maxTime>15000</maxTime>
      <openSearcher>false</openSearcher>
    </autoCommit>
  </updateHandler>

  <!-- Score with the whole collection's word counts, so that sharding changes no ranking. -->
  <statsCache class="org.apache.solr.search.stats.ExactStatsCache"/>

  <!-- No queryResultCache: it would keep scores made with other word counts. -->
  <query>
    <filterCache maxRamMB="64" autowarmCount="0"/>
    <documentCache maxRamMB="64"/>
  </query>

  <requestHandler name="/select" class="solr.SearchHandler">
    <lst name="defaults">
      <str name="df">text</str>
      <str name="fl">id,title,text,url,date,source</str>
    </lst>
  </requestHandler>
</config>
