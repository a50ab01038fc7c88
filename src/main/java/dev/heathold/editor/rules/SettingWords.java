package dev.heathold.editor.rules;

import dev.heathold.editor.state.Search;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import java.util.List;
import java.util.Locale;

/** What the editor calls each setting, and the topics that it lists them under. */
public final class SettingWords {
    /** One of the settings' groups, in plain words, under a heading that it shares with its like. */
    public record Topic(String heading, String title, String group) {
        public List<Setting<?>> settings() {
            return Settings.inGroup(group).stream()
                    .filter(setting -> setting != Settings.CALIBRATED_FOR)
                    .toList();
        }

        /** Returns whether a search finds one of its settings, by its name, its key or its meaning. */
        public boolean finds(Search search, Setting<?> setting) {
            return search.finds(String.join(" ", title, nameOf(setting), setting.key(), setting.meaning()));
        }
    }

    private static final String GAME = "The game";
    private static final String RANKING = "The ranking";
    private static final String DANGER = "The danger maps";

    public static final List<Topic> TOPICS = List.of(
            new Topic(GAME, "Zombies", "simulation.zombie"),
            new Topic(GAME, "Defenders", "simulation.defender"),
            new Topic(GAME, "Waves", "simulation.waves"),
            new Topic(GAME, "Chase, tactic and time limit", "simulation"),
            new Topic(GAME, "Scent", "simulation.scent"),
            new Topic(GAME, "Metres and seconds", "scale"),
            new Topic(RANKING, "Positions", "scoring"),
            new Topic(RANKING, "Weights of the criteria", "scoring.weights"),
            new Topic(DANGER, "Openness", "models.openness"),
            new Topic(DANGER, "Conserved", "models.conserved"),
            new Topic(DANGER, "Diffusion", "models.diffusion"),
            new Topic(DANGER, "Linear", "models.linear"),
            new Topic(DANGER, "Several entrances", "models"));

    private SettingWords() {}

    /** A setting whose own name is plain enough keeps it. */
    public static String nameOf(Setting<?> setting) {
        return switch (setting.name()) {
            case "combine" -> "Join their heat by";
            case "sharing" -> "Heat shared out";
            case "cutoff" -> "Faintest heat";
            case "area" -> "Cells heated";
            case "core" -> "Hot core";
            case "rate" -> "Spreading rate";
            case "loss" -> "Fading";
            case "model" -> "Danger map";
            case "bite" -> "Chance to bite";
            case "recover" -> "Time between bites";
            case "smash" -> "Harm to barriers";
            case "breaks" -> "Breaks in when";
            case "reload" -> "Time between shots";
            case "accuracy" -> "Chance to hit";
            case "movingAccuracy" -> "Chance on the move";
            case "refill" -> "Time to refill";
            case "heal" -> "Time to heal";
            case "repair" -> "Time to repair";
            case "bleed" -> "Time to bleed out";
            case "revive" -> "Time to revive";
            case "count" -> "How many";
            case "start" -> "First wave's tick";
            case "every" -> "Time between waves";
            case "first" -> "First wave's size";
            case "toughen" -> "Tougher every";
            case "harden" -> "Health growth";
            case "perDefender" -> "More per defender";
            case "jitter" -> "Uneven pauses";
            case "spread" -> "Uneven entrances";
            case "gap" -> "Time between zombies";
            case "maxAlive" -> "Most at once";
            case "backlog" -> "Longest queue";
            case "maxTicks" -> "Time limit";
            default ->
                Figures.capitalised(
                        setting.name().replaceAll("(?=\\p{Lu})", " ").toLowerCase(Locale.ROOT));
        };
    }
}
