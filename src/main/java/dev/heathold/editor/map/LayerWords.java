package dev.heathold.editor.map;

import dev.heathold.analysis.Layer;
import dev.heathold.analysis.Layers;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Scenario;
import java.util.List;

/**
 * What the editor calls a layer.
 *
 * @param reading which end of its colours is the good one
 */
public record LayerWords(String group, String title, String reading) {
    private static final String DANGER = "Danger";
    private static final String HOLDING = "Where to hold";
    private static final String MAP = "The map's shape";
    private static final String SIEGES = "From sieges";
    private static final String LOGS = "From your game's log";
    private static final String PLUGINS = "From your plugin";
    private static final String DEADLY = "bright is deadly";
    private static final String GOOD = "bright is good to hold";

    public static final List<String> GROUPS = List.of(DANGER, HOLDING, SIEGES, LOGS, MAP, PLUGINS);

    public static LayerWords of(Layer layer, Scenario room) {
        return switch (layer.key()) {
            case "openness" -> new LayerWords(DANGER, "Danger that lingers", DEADLY);
            case "conserved" -> new LayerWords(DANGER, "Danger of a fixed area", DEADLY);
            case "diffusion" -> new LayerWords(DANGER, "Danger that seeps", DEADLY);
            case "linear" -> new LayerWords(DANGER, "Danger by distance", DEADLY);
            case "distance" -> new LayerWords(MAP, "Walk to an entrance", "bright is far, so safer");
            case "neighbours" -> new LayerWords(MAP, "Open neighbours", "bright is exposed");
            case "score" -> new LayerWords(HOLDING, "Overall score", GOOD);
            case "safety" -> new LayerWords(HOLDING, "Low danger", GOOD);
            case "lane" -> new LayerWords(HOLDING, "Long lines of fire", GOOD);
            case "time" -> new LayerWords(HOLDING, "Time before contact", GOOD);
            case "flank" -> new LayerWords(HOLDING, "Few open sides", GOOD);
            case "escape" -> new LayerWords(HOLDING, "Room to fall back", GOOD);
            case "stagger" -> new LayerWords(HOLDING, "Streams in turn", GOOD);
            case "choke" -> new LayerWords(HOLDING, "Behind a chokepoint", GOOD);
            case "forecast" -> new LayerWords(HOLDING, "Waves likely held", GOOD);
            case "survival" -> new LayerWords(SIEGES, "How long one holds", "bright holds longer");
            case "traffic" -> new LayerWords(SIEGES, "Where zombies walk", "bright is busy");
            case "jams" -> new LayerWords(SIEGES, "Where zombies queue", "bright is jammed");
            case "kills" -> new LayerWords(SIEGES, "Where zombies die", "bright is most kills");
            case "damage" -> new LayerWords(SIEGES, "Where the team is hurt", DEADLY);
            case "logged" -> new LayerWords(LOGS, "Time held in the game", "bright holds longer");
            case "besieged" -> new LayerWords(LOGS, "Time held in sieges", "bright holds longer");
            case "deaths" -> new LayerWords(LOGS, "Deaths in the game", DEADLY);
            case "zones" -> new LayerWords(MAP, "Rooms and wings", "a colour for each");
            default ->
                new LayerWords(
                        Layers.BUILT_IN.find(layer.key()).isPresent() ? SIEGES : PLUGINS,
                        Figures.capitalised(layer.key()),
                        switch (layer.unitIn(room)) {
                            case HEAT -> DEADLY;
                            case RATING -> GOOD;
                            default -> "bright is more";
                        });
        };
    }

    public static String nameOf(Layer layer, Scenario room) {
        return of(layer, room).title;
    }
}
