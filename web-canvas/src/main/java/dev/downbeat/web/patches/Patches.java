package dev.downbeat.web.patches;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Each method of this class that is not private takes the place of the method of its name in another class. One that
 * stands for an instance method takes the instance first. {@code Object} stands for any type, and {@code staticInit} for
 * the static initialiser. The build fails if there is no such method, so a patch cannot outlive what it mends.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Patches {
    /** The class, by name, since many are private. */
    String value();

    /** The class has no such method, and gains it. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.METHOD)
    @interface Added {
        boolean isStatic() default false;
    }
}
