package dev.downbeat.web.build;

import dev.downbeat.arcade.Arcade;
import dev.downbeat.arcade.Launcher;
import dev.downbeat.web.page.Entry;
import dev.downbeat.web.patches.ReflectionPatches;
import dev.downbeat.world.Game;
import dev.downbeat.world.Kind;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldHolder;
import org.teavm.model.GenericTypeParameter;
import org.teavm.model.GenericValueType;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.instructions.ClassConstantInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.vm.TeaVM;

/** Writes into the game's and the engine's classes what a JVM would find out about them as it ran. */
record GameLinks(String main, ClassLoader loader) implements ClassHolderTransformer {
    /** These ask who is calling them. */
    private static final Set<String> ASKERS =
            Set.of(Kind.class.getName(), Game.class.getName(), Arcade.class.getName(), Launcher.class.getName());

    private static final Pattern VARIABLE = Pattern.compile("(?:^|[<;\\[+*-])T(\\w+)(?=;)");

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        String name = type.getName();
        dropOuterVariables(type);
        if (name.equals(Entry.class.getName())) {
            MethodDescriptor call = new MethodDescriptor("game", String[].class, void.class);
            Patcher.redirect(type.getMethod(call), new MethodReference(main, TeaVM.MAIN_METHOD_DESC), context);
        } else if (name.equals(ReflectionPatches.class.getName())) {
            MethodHolder method = type.getMethod(new MethodDescriptor("runInitialiser", Class.class, void.class));
            Patcher.emptied(method, context)
                    .var(1, Class.class)
                    .invokeSpecial("initialize")
                    .exit();
        } else if ((Owners.isGame(name) || Owners.isEngine(name)) && !ASKERS.contains(name)) {
            type.getMethods().stream().filter(MethodHolder::hasProgram).forEach(GameLinks::signCalls);
            type.getGenericInterfaces().stream()
                    .filter(parent -> parent.getArguments().length > 0
                            && !parent.getClassName().startsWith("java."))
                    .forEach(parent -> mark(type, ReflectionPatches.INTERFACE, parent.getClassName())
                            .setGenericType(parent));
            casesOf(name).forEach(subclass -> mark(type, ReflectionPatches.CASE, subclass.getName()));
        }
    }

    /** TeaVM fails on a type that names a variable of the method or class round its own. No such value is ever made again. */
    private static void dropOuterVariables(ClassHolder type) {
        GenericTypeParameter[] own =
                Objects.requireNonNullElse(type.getGenericParameters(), new GenericTypeParameter[0]);
        Arrays.setAll(own, i -> new GenericTypeParameter(own[i].getName(), null, new GenericValueType.Reference[0]));
        type.setGenericParameters(own);
        Predicate<Object> isOuter = generic -> VARIABLE.matcher(String.valueOf(generic))
                .results()
                .anyMatch(used ->
                        Stream.of(own).noneMatch(variable -> variable.getName().equals(used.group(1))));
        type.getFields().stream()
                .filter(field -> isOuter.test(field.getGenericType()))
                .forEach(field -> field.setGenericType(null));
        type.getGenericInterfaces().removeIf(isOuter);
        type.getMethods().forEach(MethodHolder::removeGenericSignature);
    }

    private List<Class<?>> casesOf(String name) {
        try {
            Class<?> type = Class.forName(name, false, loader);
            return type.isSealed() ? List.of(type.getPermittedSubclasses()) : List.of();
        } catch (ClassNotFoundException | LinkageError madeByTeaVm) {
            return List.of();
        }
    }

    private static FieldHolder mark(ClassHolder owner, String sort, String type) {
        FieldHolder field = new FieldHolder(sort + owner.getFields().size());
        field.getModifiers().add(ElementModifier.STATIC);
        field.setType(ValueType.object(type));
        owner.addField(field);
        return field;
    }

    private static void signCalls(MethodHolder method) {
        Program program = method.getProgram();
        // A lambda is a class of its own here, and its owner's method on a JVM.
        String caller = method.getOwnerName().replaceFirst("\\$[^$]*\\$lambda\\$.*", "");
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction step : block) {
                if (step instanceof InvokeInstruction call
                        && asksItsCaller(call.getMethod())
                        && caller.equals(method.getOwnerName())) {
                    ClassConstantInstruction self = new ClassConstantInstruction();
                    self.setConstant(ValueType.object(caller));
                    self.setReceiver(program.createVariable());
                    InvokeInstruction sign = new InvokeInstruction();
                    sign.setType(InvocationType.SPECIAL);
                    sign.setMethod(new MethodReference(ReflectionPatches.class, "calledBy", Class.class, void.class));
                    sign.setArguments(self.getReceiver());
                    call.insertPreviousAll(List.of(self, sign));
                }
            }
        }
    }

    private static boolean asksItsCaller(MethodReference method) {
        return ASKERS.contains(method.getClassName())
                && (method.getReturnType().isObject(method.getClassName())
                        || method.getName().matches("play|run"));
    }
}
