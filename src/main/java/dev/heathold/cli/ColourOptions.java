package dev.heathold.cli;

import picocli.CommandLine.Option;

/** The flag for how pictures colour heat. */
final class ColourOptions {
    enum Scale {
        LOG,
        LINEAR
    }

    @Option(
            names = "--colours",
            paramLabel = "SCALE",
            order = 42,
            description = "Colour heat on a log scale (the default) or a linear one.")
    Scale scale = Scale.LOG;

    boolean logHeat() {
        return scale == Scale.LOG;
    }
}
