package dev.allot.web.http;

import jakarta.enterprise.context.ApplicationScoped;
import org.eclipse.microprofile.faulttolerance.Retry;

/**
 * Never called. In an EAR, Payara Server silently ignores the kernel's {@code @Retry} unless the WAR has a
 * fault-tolerance annotation too.
 */
@ApplicationScoped
public class RetrySwitch {
    @Retry
    public void on() {}
}
