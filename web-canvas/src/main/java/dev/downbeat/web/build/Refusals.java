package dev.downbeat.web.build;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.callgraph.CallGraph;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.callgraph.CallSite;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.dependency.MethodDependency;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.BasicBlock;
import org.teavm.model.CallLocation;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.TextLocation;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.vm.TeaVM;

/** Fails the build for what cannot work in a browser, and says which of the game's lines asks for it. */
final class Refusals extends AbstractDependencyListener {
    /** TeaVM would compile these, and they would find no file or stop the page. */
    private static final Pattern DESKTOP_ONLY = Pattern.compile("java\\.nio\\.file\\.Files\\..*"
            + "|java\\.io\\.(File(InputStream|OutputStream|Reader|Writer)|RandomAccessFile)\\.<init>.*"
            + "|dev\\.downbeat\\.(streams|clock|world|music|canvas)\\.[^(]*\\([^)]*Ljava/nio/file/Path;.*"
            + "|java\\.lang\\.(Thread\\.(start|sleep|join)|Object\\.wait)\\(.*|java\\.net\\.URL\\.open.*"
            + "|reactor\\.core\\.publisher\\.(Flux|Mono)\\.(block\\w*|toIterable|toStream|checkpoint)\\(.*");

    private static final int MOST_TOLD = 20;
    private static final int MOST_DOUBT = 100;

    @Override
    public void methodReached(DependencyAgent agent, MethodDependency reached) {
        MethodReference method = reached.getReference();
        if (!Owners.isGame(method.getClassName())
                || reached.isMissing()
                || !(reached.getMethod().getProgram() instanceof Program program)) {
            return;
        }
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction step : block) {
                if (step instanceof InvokeInstruction call
                        && DESKTOP_ONLY.matcher(call.getMethod().toString()).matches()) {
                    agent.getDiagnostics()
                            .error(new CallLocation(method, call.getLocation()), "{{m0}}", call.getMethod());
                }
            }
        }
    }

    /** Throws {@link IllegalArgumentException} with a line for each of the game's calls that cannot be compiled. */
    static void check(TeaVM vm) {
        CallGraph calls = vm.getDependencyInfo().getCallGraph();
        Map<String, String> byPlace = new LinkedHashMap<>();
        for (Problem problem : vm.getProblemProvider().getSevereProblems()) {
            DefaultProblemTextConsumer why = new DefaultProblemTextConsumer();
            problem.render(why);
            CallLocation at = problem.getLocation();
            if (at != null && at.getMethod() != null && byPlace.size() < MOST_TOLD) {
                Call call = nearestOfTheGames(calls, at);
                byPlace.putIfAbsent(
                        call.place(),
                        call.told(why.getText()
                                .replaceAll("\\([\\w/$;\\[]*\\)\\S+| was not found", "")
                                .replaceFirst("^(Method|Class|Field) ", "")));
            } else if (byPlace.isEmpty()) {
                byPlace.put("", why.getText());
            }
        }
        if (!byPlace.isEmpty()) {
            throw new IllegalArgumentException(String.join("\n", byPlace.values()));
        }
    }

    /** The launcher's callers are put aside while a game plays, and TeaVM takes in all that might be among them. */
    static void checkWaiting(Predicate<MethodReference> isPutAside) {
        if (isPutAside.test(new MethodReference(Arrays.class, "copyOf", Object[].class, int.class, Object[].class))) {
            throw new IllegalArgumentException(
                    "for a browser, start the game from main or from a method that main calls, and not from a lambda");
        }
    }

    /** {@code doubt} counts the methods that the calls between here and the problem could have meant. */
    private record Call(
            MethodReference caller,
            @Nullable TextLocation line,
            @Nullable MethodReference called,
            int doubt) {
        String place() {
            return line == null || line.getFileName() == null
                    ? caller.getClassName()
                    : line.getFileName() + ":" + line.getLine();
        }

        String told(String missing) {
            return place() + ": "
                    + (called == null
                            ? missing
                            : called.getClassName() + "." + called.getName() + ", which needs " + missing + ",")
                    + " cannot work in a browser";
        }
    }

    private static Call nearestOfTheGames(CallGraph calls, CallLocation at) {
        Call problem = new Call(at.getMethod(), at.getSourceLocation(), null, 0);
        PriorityQueue<Call> open = new PriorityQueue<>(Comparator.comparingInt(Call::doubt));
        Set<MethodReference> seen = new HashSet<>();
        for (Call next = problem; next != null && next.doubt < MOST_DOUBT; next = open.poll()) {
            if (Owners.isGame(next.caller.getClassName()) && next.line != null) {
                return next;
            } else if (seen.add(next.caller)) {
                for (CallSite site : calls.getNode(next.caller).getCallerCallSites()) {
                    for (CallGraphNode caller : site.getCallers()) {
                        TextLocation line =
                                site.getLocations(caller).stream().findFirst().orElse(null);
                        open.add(new Call(
                                caller.getMethod(),
                                line,
                                next.caller,
                                next.doubt + site.getCalledMethods().size()));
                    }
                }
            }
        }
        return problem;
    }
}
