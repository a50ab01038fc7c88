/**
 * Heathold's library. What it exports is what the manual shows, and all else may change in any release.
 *
 * <p>The app is in the same jar. What only that needs is optional, so that a game which embeds the library gets none of it.
 */
@SuppressWarnings("requires-automatic") // Aircompressor declares no module.
module dev.heathold {
    requires aircompressor;
    requires java.desktop;
    requires java.xml;
    requires tools.jackson.core;
    requires tools.jackson.dataformat.csv;
    requires transitive org.jspecify;
    requires static atlantafx.base;
    requires static com.samskivert.jmustache;
    requires static info.picocli;
    requires static java.logging;
    requires static javafx.controls;
    requires static jdk.compiler;
    requires static org.kordamp.ikonli.feather;
    requires static org.kordamp.ikonli.javafx;

    exports dev.heathold.analysis;
    exports dev.heathold.bots;
    exports dev.heathold.code;
    exports dev.heathold.files;
    exports dev.heathold.game;
    exports dev.heathold.grid;
    exports dev.heathold.heat;
    exports dev.heathold.scenario;
    exports dev.heathold.sim;
    exports dev.heathold.tactics;
}
