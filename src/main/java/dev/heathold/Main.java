package dev.heathold;

import dev.heathold.catalogue.Catalogue;
import dev.heathold.cli.Cli;
import dev.heathold.cli.Terminal;
import dev.heathold.editor.Editor;

/** Joins the two front ends. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // Pictures are drawn in memory, and must not ask for a display.
        System.setProperty("java.awt.headless", "true");
        // What a user's bot prints must not land in a result.
        System.setOut(System.err);
        // A lambda, so that the other commands never load the editor.
        System.exit(Cli.run(
                arguments, Catalogue.BUILT_IN, Terminal.system(), (launch, workers) -> Editor.run(launch, workers)));
    }
}
