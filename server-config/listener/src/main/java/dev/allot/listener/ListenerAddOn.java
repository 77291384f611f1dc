package dev.allot.listener;

import org.glassfish.grizzly.filterchain.FilterChainBuilder;
import org.glassfish.grizzly.http.HttpCodecFilter;
import org.glassfish.grizzly.http.server.AddOn;
import org.glassfish.grizzly.http.server.NetworkListener;

/** Puts Allot's filters around the HTTP parser. */
public final class ListenerAddOn implements AddOn {
    @Override
    public void setup(NetworkListener listener, FilterChainBuilder chain) {
        int parser = chain.indexOfType(HttpCodecFilter.class);
        chain.add(parser + 1, new NoUpgrades());
        chain.add(parser + 1, new OpaquePaths());
        chain.add(parser + 1, new SlowSenders.AfterParser());
        chain.add(parser, new SlowSenders.BeforeParser());
        chain.add(parser, new NotYetServing());
    }
}
