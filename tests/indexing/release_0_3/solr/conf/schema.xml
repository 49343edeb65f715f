<?xml version="1.0" encoding="UTF-8"?>
<!-- Hitgist knows its own cores, and their format, by this name. It writes to no others. -->
<schema name="hitgist-1" version="1.6">
  <uniqueKey>id</uniqueKey>

  <!-- The document. Title and text are indexed for other clients only: with indexed="false"
       Hitgist works as before and the index is smaller. -->
  <field name="id" type="key" stored="true" required="true"/>
  <field name="title" type="english"/>
  <field name="text" type="english"/>
  <field name="url" type="kept"/>
  <field name="date" type="kept"/>
  <field name="source" type="key" stored="true"/>
  <field name="language" type="kept"/>
  <field name="pages" type="offsets"/>

  <!-- What Hitgist searches: stems that it made itself, in the language `terms_language`. -->
  <field name="terms" type="stems"/>
  <field name="terms_language" type="key" docValues="false"/>
  <!-- The date as YYYYMMDDhhmm, for filters and sorting. -->
  <field name="date_number" type="number"/>
  <!-- Sentences and tokens, so that a digest need not read the text again. -->
  <field name="analysis" type="bytes"/>
  <!-- Where the document came from, so that indexing again can skip it. -->
  <field name="entry" type="key" indexed="false"/>
  <field name="_version_" type="number" indexed="false"/>

  <fieldType name="key" class="solr.StrField" stored="false" docValues="true"/>
  <fieldType name="kept" class="solr.StrField" indexed="false"/>
  <fieldType name="offsets" class="solr.IntPointField" indexed="false" multiValued="true"/>
  <fieldType name="number" class="solr.LongPointField" stored="false" docValues="true"/>
  <fieldType name="bytes" class="solr.BinaryField" indexed="false"/>
  <fieldType name="stems" class="solr.TextField" stored="false">
    <analyzer>
      <tokenizer name="whitespace"/>
    </analyzer>
  </fieldType>
  <fieldType name="english" class="solr.TextField">
    <analyzer>
      <tokenizer name="standard"/>
      <filter name="englishPossessive"/>
      <filter name="lowercase"/>
      <filter name="asciiFolding"/>
      <filter name="snowballPorter" language="English"/>
    </analyzer>
  </fieldType>
</schema>
