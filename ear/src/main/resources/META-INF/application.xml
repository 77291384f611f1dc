<?xml version="1.0" encoding="UTF-8"?>
<application xmlns="https://jakarta.ee/xml/ns/jakartaee" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="https://jakarta.ee/xml/ns/jakartaee https://jakarta.ee/xml/ns/jakartaee/application_10.xsd"
    version="10">
  <application-name>allot</application-name>
  <module><ejb>allot-kernel-${project.version}.jar</ejb></module>
  <module><ejb>allot-events-${project.version}.jar</ejb></module>
  <module><ejb>allot-access-${project.version}.jar</ejb></module>
  <module><ejb>allot-wallet-${project.version}.jar</ejb></module>
  <module><ejb>allot-waitlist-${project.version}.jar</ejb></module>
  <module><ejb>allot-matching-${project.version}.jar</ejb></module>
  <module><ejb>allot-codes-${project.version}.jar</ejb></module>
  <module><ejb>allot-notifications-${project.version}.jar</ejb></module>
  <module>
    <web>
      <web-uri>allot-web-${project.version}.war</web-uri>
      <context-root>/</context-root>
    </web>
  </module>
</application>
