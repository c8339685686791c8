package dev.downbeat.examples.tools;

import picocli.CommandLine.Option;

/** Every tool's {@code --help}. */
final class HelpOption {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean isAsked;
}
