package dev.allot.listener;

import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import org.glassfish.grizzly.filterchain.FilterChainBuilder;
import org.glassfish.grizzly.http.HttpCodecFilter;
import org.glassfish.grizzly.http.server.AddOn;
import org.glassfish.grizzly.http.server.NetworkListener;

/** Puts Allot's filters around the HTTP parser. */
public final class ListenerAddOn implements AddOn {
    private static final long HEAP = Runtime.getRuntime().maxMemory();
    private static final MemoryBudget HEADS = new MemoryBudget(HEAP / 32, Duration.ofSeconds(10), System::nanoTime);
    private static final MemoryBudget ANSWERS = new MemoryBudget(HEAP / 8, Duration.ofSeconds(30), System::nanoTime);

    private static final long SWEEP_MILLIS = 1000;

    static {
        TimerTask sweep = new TimerTask() {
            @Override
            public void run() {
                HEADS.sweep();
                ANSWERS.sweep();
            }
        };
        new Timer("allot-slow-clients", true).schedule(sweep, SWEEP_MILLIS, SWEEP_MILLIS);
    }

    @Override
    public void setup(NetworkListener listener, FilterChainBuilder chain) {
        int parser = chain.indexOfType(HttpCodecFilter.class);
        chain.add(parser + 1, new NoUpgrades());
        chain.add(parser + 1, new OpaquePaths());
        chain.add(parser + 1, new SlowReaders(ANSWERS));
        chain.add(parser + 1, new SlowSenders.AfterParser());
        chain.add(parser, new SlowSenders.BeforeParser(HEADS));
        chain.add(parser, new Gate());
        chain.add(parser, new ConnectionLimit(HEAP));
    }
}
