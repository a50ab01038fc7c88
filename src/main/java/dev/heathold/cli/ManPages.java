package dev.heathold.cli;

import dev.heathold.catalogue.Catalogue;
import java.io.File;
import java.io.IOException;
import picocli.codegen.docgen.manpage.ManPageGenerator;

/** Writes the manual pages' source into a folder. Only the build runs this, and the app leaves it out. */
public final class ManPages {
    private ManPages() {}

    public static void main(String[] arguments) throws IOException {
        ManPageGenerator.generateManPage(
                new File(arguments[0]),
                null,
                new boolean[0],
                true,
                Cli.described(Catalogue.BUILT_IN).getCommandSpec());
    }
}
