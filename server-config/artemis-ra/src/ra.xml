<?xml version="1.0" encoding="UTF-8"?>
<!-- Outbound only. The application's connection factory names the broker, the user and the timeouts. -->
<connector xmlns="https://jakarta.ee/xml/ns/jakartaee" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="https://jakarta.ee/xml/ns/jakartaee https://jakarta.ee/xml/ns/jakartaee/connector_2_1.xsd"
    version="2.1" metadata-complete="true">
  <display-name>Artemis for Allot</display-name>
  <vendor-name>Apache Software Foundation</vendor-name>
  <eis-type>JMS</eis-type>
  <resourceadapter-version>2</resourceadapter-version>
  <resourceadapter>
    <resourceadapter-class>org.apache.activemq.artemis.ra.ActiveMQResourceAdapter</resourceadapter-class>
    <config-property>
      <config-property-name>ConnectorClassName</config-property-name>
      <config-property-type>java.lang.String</config-property-type>
      <config-property-value>org.apache.activemq.artemis.core.remoting.impl.netty.NettyConnectorFactory</config-property-value>
    </config-property>
    <config-property>
      <config-property-name>ConnectionParameters</config-property-name>
      <config-property-type>java.lang.String</config-property-type>
      <config-property-value>host=127.0.0.1;port=61616</config-property-value>
    </config-property>
    <!-- Room for a whole batch of events, so that the relay does not wait for credit within one. -->
    <config-property>
      <config-property-name>ProducerWindowSize</config-property-name>
      <config-property-type>java.lang.Integer</config-property-type>
      <config-property-value>4194304</config-property-value>
    </config-property>
    <!-- Connect only where the operator said, not where the broker points. -->
    <config-property>
      <config-property-name>UseTopologyForLoadBalancing</config-property-name>
      <config-property-type>java.lang.Boolean</config-property-type>
      <config-property-value>false</config-property-value>
    </config-property>
    <outbound-resourceadapter>
      <connection-definition>
        <managedconnectionfactory-class>org.apache.activemq.artemis.ra.ActiveMQRAManagedConnectionFactory</managedconnectionfactory-class>
        <connectionfactory-interface>jakarta.jms.ConnectionFactory</connectionfactory-interface>
        <connectionfactory-impl-class>org.apache.activemq.artemis.ra.ActiveMQRAConnectionFactoryImpl</connectionfactory-impl-class>
        <connection-interface>jakarta.jms.Session</connection-interface>
        <connection-impl-class>org.apache.activemq.artemis.ra.ActiveMQRASession</connection-impl-class>
      </connection-definition>
      <transaction-support>XATransaction</transaction-support>
      <authentication-mechanism>
        <authentication-mechanism-type>BasicPassword</authentication-mechanism-type>
        <credential-interface>jakarta.resource.spi.security.PasswordCredential</credential-interface>
      </authentication-mechanism>
      <reauthentication-support>false</reauthentication-support>
    </outbound-resourceadapter>
  </resourceadapter>
</connector>
