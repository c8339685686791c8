package dev.downbeat.web.build;

import dev.downbeat.web.patches.Patches;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Applies the {@link Patches} to each class as TeaVM reads it. */
final class Patcher implements ClassHolderTransformer {
    private final Map<String, Class<?>> byTarget;

    Patcher(Class<?>... holders) {
        byTarget = Stream.of(holders)
                .flatMap(holder -> Stream.concat(Stream.of(holder), Stream.of(holder.getDeclaredClasses())))
                .filter(patches -> patches.isAnnotationPresent(Patches.class))
                .collect(Collectors.toMap(
                        patches -> patches.getAnnotation(Patches.class).value(), patches -> patches));
    }

    @Override
    public void transformClass(ClassHolder target, ClassHolderTransformerContext context) {
        Class<?> patches = byTarget.get(target.getName());
        if (patches != null) {
            Stream.of(patches.getDeclaredMethods())
                    .filter(patch -> !Modifier.isPrivate(patch.getModifiers()) && !patch.isSynthetic())
                    .sorted(Comparator.comparing(Method::toString))
                    .forEach(patch -> {
                        MethodReference call =
                                new MethodReference(patches.getName(), patch.getName(), signatureOf(patch));
                        Patches.Added added = patch.getAnnotation(Patches.Added.class);
                        redirect(
                                added == null ? find(target, call) : add(target, call, added.isStatic()),
                                call,
                                context);
                    });
        }
    }

    /** Gives a method a body that hands its arguments to a static one. */
    static void redirect(MethodHolder method, MethodReference call, ClassHolderTransformerContext context) {
        ProgramEmitter body = emptied(method, context);
        List<ValueType> given = parametersOf(method);
        int first = method.hasModifier(ElementModifier.STATIC) ? 1 : 0;
        InvokeInstruction invoke = new InvokeInstruction();
        invoke.setType(InvocationType.SPECIAL);
        invoke.setMethod(call);
        invoke.setArguments(IntStream.range(first, first + given.size())
                .mapToObj(body.getProgram()::variableAt)
                .toArray(Variable[]::new));
        body.addInstruction(invoke);
        if (method.getResultType() == ValueType.VOID) {
            body.exit();
        } else {
            ValueEmitter result = body.newVar(call.getReturnType());
            invoke.setReceiver(result.getVariable());
            (call.getReturnType().equals(method.getResultType()) ? result : result.cast(method.getResultType()))
                    .returnValue();
        }
    }

    static ProgramEmitter emptied(MethodHolder method, ClassHolderTransformerContext context) {
        method.getModifiers().remove(ElementModifier.NATIVE);
        method.getAnnotations().removeAll();
        method.setLevel(AccessLevel.PUBLIC);
        return ProgramEmitter.create(method, context.getHierarchy());
    }

    private static MethodHolder find(ClassHolder target, MethodReference patch) {
        String name = patch.getName().equals("staticInit") ? "<clinit>" : patch.getName();
        return target.getMethods().stream()
                .filter(method ->
                        method.getName().equals(name) && fits(parametersOf(method), patch.getParameterTypes()))
                .findFirst()
                .orElseThrow(
                        () -> new IllegalStateException(target.getName() + " has no method for the patch " + patch));
    }

    private static MethodHolder add(ClassHolder target, MethodReference patch, boolean isStatic) {
        ValueType[] signature = patch.getSignature();
        MethodHolder method =
                new MethodHolder(patch.getName(), Arrays.copyOfRange(signature, isStatic ? 0 : 1, signature.length));
        if (isStatic) {
            method.getModifiers().add(ElementModifier.STATIC);
        }
        target.addMethod(method);
        return method;
    }

    private static boolean fits(List<ValueType> given, ValueType[] taken) {
        return given.size() == taken.length
                && IntStream.range(0, taken.length)
                        .allMatch(i -> taken[i].equals(given.get(i))
                                || (taken[i].isObject(Object.class) && !(given.get(i) instanceof ValueType.Primitive)));
    }

    private static List<ValueType> parametersOf(MethodHolder method) {
        List<ValueType> types = new ArrayList<>(List.of(method.getParameterTypes()));
        if (!method.hasModifier(ElementModifier.STATIC)) {
            types.add(0, ValueType.object(method.getOwnerName()));
        }
        return types;
    }

    private static ValueType[] signatureOf(Method patch) {
        return Stream.concat(Stream.of(patch.getParameterTypes()), Stream.of(patch.getReturnType()))
                .map(ValueType::parse)
                .toArray(ValueType[]::new);
    }
}
