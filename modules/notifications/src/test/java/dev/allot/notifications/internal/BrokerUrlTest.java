package dev.allot.notifications.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrokerUrlTest {
    @Test
    void takesTheUrlApart() {
        assertThat(BrokerUrl.connectorParameters("tcp://my_broker:5445")).startsWith("host=my_broker;port=5445;");
        assertThat(BrokerUrl.connectorParameters("tcp://[::1]")).startsWith("host=::1;port=61616;");
    }

    @Test
    void passesOptionsOnAndLetsThemOverrideItsOwn() {
        assertThat(BrokerUrl.connectorParameters("tcp://b:1?sslEnabled=true&batchDelay=0;trustStorePath=/a/b.p12"))
                .isEqualTo("host=b;port=1;connect-timeout-millis=3000;batchDelay=0;forceSSLParameters=true;"
                        + "sslEnabled=true;trustStorePath=/a/b.p12");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "b:1",
                "amqp://b:1",
                "tcp://",
                "tcp://u:hunter2@b:1",
                "tcp://b:1?hunter2",
                "(tcp://a:1,tcp://b:1)"
            })
    void refusesOtherFormsWithoutQuotingThem(String url) {
        assertThatThrownBy(() -> BrokerUrl.connectorParameters(url))
                .hasMessageContaining("ALLOT_BROKER_URL")
                .hasMessageNotContaining("hunter2");
    }
}
