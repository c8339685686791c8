package dev.downbeat.web.build;

import dev.downbeat.web.page.Entry;
import dev.downbeat.web.patches.EnginePatches;
import dev.downbeat.web.patches.JdkPatches;
import dev.downbeat.web.patches.NumberPatches;
import dev.downbeat.web.patches.ReactorPatches;
import dev.downbeat.web.patches.ReflectionPatches;
import dev.downbeat.web.patches.StrictFunctions;
import java.io.File;
import java.lang.reflect.Proxy;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.teavm.backend.wasm.TeaVMWasmGCHost;
import org.teavm.backend.wasm.WasmGCTarget;
import org.teavm.backend.wasm.model.instruction.WasmFloatType;
import org.teavm.backend.wasm.model.instruction.WasmFloatUnaryOperation;
import org.teavm.classlib.impl.ClasslibSubstitutionPolicy;
import org.teavm.dependency.FastDependencyAnalyzer;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ReferenceCache;
import org.teavm.model.transformation.AssertionRemoval;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.ClasspathResourceProvider;
import org.teavm.parsing.resource.CompositeResourceProvider;
import org.teavm.parsing.resource.Resource;
import org.teavm.parsing.resource.ResourceProvider;
import org.teavm.parsing.substitution.DefaultSubstituteClassNameMapping;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;
import org.teavm.vm.TeaVMPluginLoader;
import org.teavm.vm.spi.TeaVMHost;

/** Sets TeaVM up, and compiles a game with it. */
final class WasmCompiler {
    private static final Map<String, WasmFloatUnaryOperation> INSTRUCTIONS = Map.of(
            "sqrt", WasmFloatUnaryOperation.SQRT,
            "floor", WasmFloatUnaryOperation.FLOOR,
            "ceil", WasmFloatUnaryOperation.CEIL,
            "rint", WasmFloatUnaryOperation.NEAREST,
            "abs", WasmFloatUnaryOperation.ABS);

    /** WebAssembly checks every index and reference anyway. Where nothing would catch the exception, none is made. */
    private static final Pattern INNER_LOOPS =
            Pattern.compile("dev\\.downbeat\\.(canvas\\.internal\\.paint|web\\.page\\.PageWindow"
                    + "|music\\.internal\\.(synthesis|mixing|effects|stems|pcm)).*");

    private WasmCompiler() {}

    /** Throws {@link IllegalArgumentException} if the game calls what a browser does not have. */
    static byte[] compile(String main, List<File> classPath, ClassLoader loader, Collection<byte[]> assets) {
        ReferenceCache names = new ReferenceCache();
        try (ResourceProvider classes =
                new CompositeResourceProvider(ResourceProvider.ofClassPath(classPath), new Lent())) {
            TeaVM vm = new TeaVMBuilder(target())
                    .setClassLoader(loader)
                    .setReferenceCache(names)
                    .setResourceProvider(classes)
                    .setClassSource(new ClasspathClassHolderSource(
                            classes,
                            names,
                            DefaultSubstituteClassNameMapping.createWithPolicies(
                                    List.of(new StandIns(), new ClasslibSubstitutionPolicy()))))
                    // The precise one takes minutes over streams, and keeps nearly as much.
                    .setDependencyAnalyzerFactory(FastDependencyAnalyzer::new)
                    .setStrict(true)
                    .build();
            vm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
            vm.add(new AssertionRemoval());
            TeaVMPluginLoader.load(loader).forEach(plugin -> plugin.install(sparing(vm)));
            vm.add(RecordMethods.BOOTSTRAP, new RecordMethods());
            vm.add(new Patcher(
                    StrictFunctions.class,
                    NumberPatches.class,
                    JdkPatches.class,
                    ReflectionPatches.class,
                    ReactorPatches.class,
                    EnginePatches.class));
            vm.add(new Pruner(assets));
            vm.add(new JdkLinks());
            vm.add(new GameLinks(main, loader));
            vm.add(new Refusals());
            vm.setEntryPoint(Entry.class.getName());
            MemoryBuildTarget files = new MemoryBuildTarget();
            vm.build(files, "game.wasm");
            Refusals.check(vm);
            return files.getContent("game.wasm");
        }
    }

    /**
     * TeaVM looks through every class for calls of JavaScript and of its own markers, and so reads all that those name in
     * turn, which is the whole of Reactor and Vavr. Only its own classes and this module's have such calls.
     */
    private static TeaVMHost sparing(TeaVM vm) {
        return (TeaVMHost) Proxy.newProxyInstance(
                TeaVMHost.class.getClassLoader(), new Class<?>[] {TeaVMHost.class}, (host, method, arguments) -> {
                    if (arguments != null
                            && arguments[0] instanceof ClassHolderTransformer search
                            && search.getClass()
                                    .getName()
                                    .matches("org\\.teavm\\.(jso|platform)\\..*|.*PlatformMarkerSupport")) {
                        arguments[0] = (ClassHolderTransformer) (type, context) -> {
                            if (!Owners.isEngine(type.getName())
                                    && !type.getName().startsWith("reactor.")
                                    && !type.getName().startsWith("io.vavr.")) {
                                search.transformClass(type, context);
                            }
                        };
                    }
                    return method.invoke(vm, arguments);
                });
    }

    private static WasmGCTarget target() {
        WasmGCTarget target = new Target();
        target.setStrict(true);
        // The names of methods are for a profiler or a debugger, and add half to the size.
        target.setObfuscated(!Boolean.getBoolean("downbeat.web.debug"));
        // TeaVM calls out to JavaScript for these, and its rint rounds halves the wrong way.
        target.contributeToCodeGen((context, registry) ->
                INSTRUCTIONS.forEach((name, operation) -> registry.inlineIntrinsics()
                        .registerIntrinsic(
                                new MethodReference(Math.class, name, double.class, double.class),
                                (call, scope, code) -> {
                                    scope.generate(code, call.getArguments().get(0));
                                    code.floatUnary(WasmFloatType.FLOAT64, operation);
                                })));
        target.contributeToCodeGen((context, registry) -> Refusals.checkWaiting(context::isAsyncMethod));
        return target;
    }

    private static final class Lent extends ClasspathResourceProvider {
        Lent() {
            super(ClassLoader.getPlatformClassLoader());
        }

        @Override
        public Iterator<Resource> getResources(String name) {
            return JdkLinks.LENT.matcher(name).matches() ? super.getResources(name) : Collections.emptyIterator();
        }
    }

    /** TeaVM looks for its plugins' host among the interfaces that the class itself names. */
    private static final class Target extends WasmGCTarget implements TeaVMWasmGCHost {
        @Override
        public void beforeInlining(Program program, MethodReader method) {
            if (!INNER_LOOPS.matcher(method.getOwnerName()).matches()) {
                super.beforeInlining(program, method);
            }
        }

        @Override
        public void beforeOptimizations(Program program, MethodReader method) {
            if (!INNER_LOOPS.matcher(method.getOwnerName()).matches()) {
                super.beforeOptimizations(program, method);
            }
        }
    }
}
