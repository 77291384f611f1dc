<?xml version="1.0" encoding="UTF-8"?>
<web-app xmlns="https://jakarta.ee/xml/ns/jakartaee" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="https://jakarta.ee/xml/ns/jakartaee https://jakarta.ee/xml/ns/jakartaee/web-app_6_0.xsd"
    version="6.0">
  <!-- No bean lives in a request or session, so the API skips setting those contexts up, twice a write. -->
  <context-param>
    <param-name>org.jboss.weld.context.mapping</param-name>
    <param-value>(?!/v1/).*</param-value>
  </context-param>
</web-app>
