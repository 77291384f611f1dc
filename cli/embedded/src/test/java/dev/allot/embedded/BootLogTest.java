package dev.allot.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BootLogTest {
    private final BootLog log = new BootLog();

    @Test
    void aFailedDeploymentIsExplainedByTheCauseThatNamesAVariable() {
        """
        SEVERE javax.enterprise.system.core: Exception during lifecycle processing
        jakarta.ejb.EJBException: jakarta.ejb.CreateException: Initialization failed for Singleton Boot
        \tat com.sun.ejb.containers.AbstractSingletonContainer.instantiateSingletonInstance
        Caused by: java.lang.IllegalArgumentException: ALLOT_EVENT_RETENTION must be an ISO 8601 duration
        Caused by: java.time.format.DateTimeParseException: Text cannot be parsed to a Duration
        INFO PayaraMicro: Payara Micro 6.2025.10 (build 42) ready in 15,118 (ms)
        """.lines().forEach(log);
        assertThat(log.hasBooted()).isTrue();
        assertThat(log.deploymentFailed()).isTrue();
        assertThat(log.reason()).isEqualTo("ALLOT_EVENT_RETENTION must be an ISO 8601 duration");
    }

    @Test
    void aRefusedOptionIsQuoted() {
        log.accept("Unrecognized option: --fast");
        log.accept("Error: Could not create the Java Virtual Machine.");
        assertThat(log.hasBooted()).isFalse();
        assertThat(log.reason()).startsWith("Unrecognized option: --fast");
    }
}
