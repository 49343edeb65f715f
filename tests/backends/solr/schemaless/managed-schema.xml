<?xml version="1.0" encoding="UTF-8"?>
<!-- Someone else's core. Solr's jars do not hold its _default configset, so this one has the
     same traits: guessed fields are lists, and guessed text gets a *_str copy. -->
<schema name="default-config" version="1.7">
  <uniqueKey>id</uniqueKey>
  <field name="id" type="string" required="true"/>
  <field name="_version_" type="plong" indexed="false" stored="false"/>
  <field name="_text_" type="text_general" stored="false"/>
  <dynamicField name="*_s" type="string"/>
  <dynamicField name="*_t" type="text_general" multiValued="false"/>
  <dynamicField name="*_txt_en" type="text_en"/>
  <dynamicField name="*_dt" type="pdates" multiValued="false"/>
  <dynamicField name="*_str" type="string" multiValued="true" indexed="false" stored="false"
                useDocValuesAsStored="false"/>

  <fieldType name="string" class="solr.StrField" sortMissingLast="true"/>
  <fieldType name="plong" class="solr.LongPointField"/>
  <fieldType name="plongs" class="solr.LongPointField" multiValued="true"/>
  <fieldType name="pdates" class="solr.DatePointField" multiValued="true"/>
  <fieldType name="text_general" class="solr.TextField" positionIncrementGap="100" multiValued="true">
    <analyzer>
      <tokenizer name="standard"/>
      <filter name="lowercase"/>
    </analyzer>
  </fieldType>
  <fieldType name="text_en" class="solr.TextField" positionIncrementGap="100">
    <analyzer>
      <tokenizer name="standard"/>
      <filter name="stop" ignoreCase="true"/>
      <filter name="lowercase"/>
      <filter name="englishPossessive"/>
      <filter name="porterStem"/>
    </analyzer>
  </fieldType>
</schema>
