package dev.allot.notifications.internal;

import dev.allot.kernel.Feature;
import jakarta.enterprise.context.ApplicationScoped;

/** Gives the module its schema. */
@ApplicationScoped
public class NotificationsFeature implements Feature {
    @Override
    public String name() {
        return "notifications";
    }
}
