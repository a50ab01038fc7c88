package dev.heathold.editor.rules;

import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.state.Search;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Supply;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What the editor calls each setting, and the topics that it lists them under. */
public final class SettingWords {
    /** Some settings in plain words: those of a group, and any that belong with them. */
    public record Topic(String title, String group, List<Setting<?>> more) {
        Topic(String title, String group, Setting<?>... more) {
            this(title, group, List.of(more));
        }

        public List<Setting<?>> settings() {
            return Stream.concat(Settings.inGroup(group).stream(), more.stream())
                    .filter(setting -> setting != Settings.CALIBRATED_FOR)
                    .toList();
        }

        /** Returns whether a search finds one of its settings, by its name, its key or its meaning. */
        public boolean finds(Search search, Setting<?> setting) {
            return search.finds(String.join(" ", title, nameOf(setting), setting.key(), setting.meaning()));
        }
    }

    public static final Topic ZOMBIES = new Topic("Zombies", "simulation.zombie", Settings.CHASE, Settings.MOVES);
    public static final Topic WAVES = new Topic("Waves", "simulation.waves", Settings.MAX_TICKS);
    public static final Topic DEFENDERS = new Topic("Defenders", "simulation.defender", Settings.TACTIC);
    public static final Topic SCALE = new Topic("Metres and seconds", "scale");

    /** Those that few need. */
    public static final List<Topic> ADVANCED = List.of(
            new Topic("Scent, where zombies hunt by heat", "simulation.scent"),
            new Topic("Positions", "scoring"),
            new Topic("Weights of the score", "scoring.weights"),
            new Topic("Danger that lingers (openness)", "models.openness"),
            new Topic("Danger of a fixed area (conserved)", "models.conserved"),
            new Topic("Danger that seeps (diffusion)", "models.diffusion"),
            new Topic("Danger by distance (linear)", "models.linear"),
            new Topic("Danger from several entrances", "models"));

    public static final List<Topic> TOPICS = Pieces.joined(List.of(ZOMBIES, WAVES, DEFENDERS, SCALE), ADVANCED);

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
            case "notice" -> "Notices within";
            case "hearing" -> "Hears within";
            case "forget" -> "Time to forget";
            case "jostles" -> "Jostles when stuck";
            case "pool" -> "Pool's reach";
            case "poolTicks" -> "Time a pool lasts";
            case "stun" -> "Time a hit stuns";
            case "turn" -> "Time to turn round";
            case "pierce" -> "Zombies pierced";
            case "leads" -> "Leads the others";
            case "reserve" -> "Spare shots";
            case "unseen" -> "Only out of sight";
            case "nearest" -> "No nearer than";
            case "farthest" -> "No farther than";
            case "moves" -> "Ways to step, for all";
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
            case "every" -> setting.equals(Supply.EVERY) ? "Time to come back" : "Time between waves";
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
