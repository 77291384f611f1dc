package dev.allot.listener;

import org.glassfish.grizzly.filterchain.BaseFilter;
import org.glassfish.grizzly.filterchain.FilterChainContext;
import org.glassfish.grizzly.filterchain.NextAction;

/**
 * Closes connections until the application is deployed.
 *
 * <p>Payara listens seconds before that, and would answer 403 or 404, which a client takes as final.
 */
final class NotYetServing extends BaseFilter {
    /** Set by Allot's servlet, with which this jar shares no class. */
    private static final String SERVING = "allot.serving";

    @Override
    public NextAction handleRead(FilterChainContext context) {
        if (System.getProperty(SERVING) != null) {
            return context.getInvokeAction();
        }
        context.getConnection().closeSilently();
        return context.getStopAction();
    }
}
