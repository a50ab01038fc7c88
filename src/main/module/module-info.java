/** Heathold's library. What it exports is what the manual shows, and all else may change in any release.
 *
 * <p>Its jar is built from the exported packages and whatever they use, so the app is no part of it.
 */
@SuppressWarnings("requires-automatic") // Aircompressor declares no module.
module dev.heathold {
    requires aircompressor;
    requires java.desktop;
    requires java.xml;
    requires tools.jackson.core;
    requires tools.jackson.dataformat.csv;
    requires transitive org.jspecify;
    requires static jdk.compiler;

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
