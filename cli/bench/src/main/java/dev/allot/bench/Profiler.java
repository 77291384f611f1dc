package dev.allot.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedMethod;
import jdk.jfr.consumer.RecordingFile;

/** Shows where one run's time went, as far as the options ask: a JFR recording, and pg_stat_statements. */
final class Profiler {
    private static final int METHODS = 15;
    private static final String COSTLIEST = """
            SELECT round(total_exec_time + total_plan_time), calls, plans,
                   round(((total_exec_time + total_plan_time) / nullif(calls, 0))::numeric, 2), rows,
                   left(regexp_replace(query, '\\s+', ' ', 'g'), 160)
            FROM public.pg_stat_statements ORDER BY total_exec_time + total_plan_time DESC LIMIT 12""";

    private final Session session;
    private final Workload workload;
    private final Path recording;
    private boolean recorded;

    Profiler(Session session, Workload workload) {
        this.session = session;
        this.workload = workload;
        this.recording = session.options().output.resolve(workload + ".jfr").toAbsolutePath();
    }

    Wrk.Result watch(Supplier<Wrk.Result> load) {
        Storage storage = session.testbed().storage();
        if (session.options().jfr) {
            jcmd("JFR.start", "name=bench", "settings=profile", "filename=\"" + recording + "\"");
            recorded = true;
        }
        if (session.options().statements) {
            storage.execute(
                    "CREATE EXTENSION IF NOT EXISTS pg_stat_statements SCHEMA public; SELECT public.pg_stat_statements_reset()");
        }
        Wrk.Result result = load.get();
        if (session.options().statements) {
            Table table = new Table(
                    "Costliest statements: " + workload, "Total ms", "Calls", "Plans", "Mean ms", "Rows", "Statement");
            storage.rows(COSTLIEST).forEach(row -> table.add(row.toArray(String[]::new)));
            session.report().append(table);
        }
        if (recorded) {
            jcmd("JFR.stop", "name=bench");
        }
        return result;
    }

    /** Lists the methods that were most often running, if there is a recording. */
    void report() {
        if (!recorded) {
            return;
        }
        List<List<RecordedFrame>> stacks = new ArrayList<>();
        try (RecordingFile file = new RecordingFile(recording)) {
            while (file.hasMoreEvents()) {
                RecordedEvent event = file.readEvent();
                if (event.getEventType().getName().equals("jdk.ExecutionSample") && event.getStackTrace() != null) {
                    stacks.add(event.getStackTrace().getFrames());
                }
            }
        } catch (IOException e) {
            throw new BenchFailure("Reading " + recording, e);
        }
        hottest("Hottest methods: ", stacks, "");
        hottest("Hottest of Allot's methods, with the libraries they call: ", stacks, "dev.allot.");
    }

    private void hottest(String title, List<List<RecordedFrame>> stacks, String prefix) {
        Map<String, Long> samples = stacks.stream()
                .map(stack -> stack.stream()
                        .map(Profiler::name)
                        .filter(name -> name.startsWith(prefix))
                        .findFirst()
                        .orElse("(none on the stack)"))
                .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        Table table = new Table(title + workload, "Share", "Method");
        samples.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(METHODS)
                .forEach(method -> table.add(
                        Figures.tenths(100.0 * method.getValue() / stacks.size()) + "%", "`" + method.getKey() + "`"));
        session.report().append(table);
    }

    private static String name(RecordedFrame frame) {
        RecordedMethod method = frame.getMethod();
        return method.getType().getName() + "." + method.getName();
    }

    private void jcmd(String... command) {
        Path jcmd = Tool.find(
                "jcmd",
                "It comes with a JDK.",
                Path.of(System.getProperty("java.home"), "bin").toString());
        new Tool(jcmd, session.testbed().scratch())
                .run(
                        Duration.ZERO,
                        Map.of(),
                        Stream.concat(Stream.of(session.testbed().usage().payaraPid()), Stream.of(command))
                                .toArray());
    }
}
