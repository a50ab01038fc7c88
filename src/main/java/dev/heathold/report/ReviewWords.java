package dev.heathold.report;

import dev.heathold.analysis.Camp;
import dev.heathold.analysis.Camps;
import dev.heathold.analysis.Chokepoint;
import dev.heathold.analysis.Doors;
import dev.heathold.analysis.Jam;
import dev.heathold.analysis.LevelNotes;
import dev.heathold.analysis.Ramp;
import dev.heathold.analysis.Review;
import dev.heathold.analysis.ReviewPair;
import dev.heathold.format.SafeText;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Connectivity;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Estimate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Words a review. A figure's ± is its 95% interval. */
public record ReviewWords(Review review) {
    /** What the doors' gains are. */
    public static final String GAINS =
            "Shutting an entrance gains so many waves: with its zombies sent elsewhere, and with them gone.";

    private static final int MAX_WAVE_ROWS = 8;
    private static final int MAX_CAMP_ROWS = 8;
    private static final int MAX_JAM_ROWS = 6;

    /** As in "44.1 ± 0.3". */
    public String figure(Estimate estimate, int decimals) {
        return scaled(estimate, 1, decimals);
    }

    /** As in "+1.2 ± 0.3". */
    public String gain(Estimate estimate) {
        String figure = figure(estimate, 1);
        return figure.startsWith("-") || estimate.mean() == 0 ? figure : "+" + figure;
    }

    private String share(Estimate estimate) {
        return scaled(estimate, 100, 0) + "%";
    }

    /** An interval that is cut off at one end gives its longer side. One that would round to 0 gets another decimal. */
    private String scaled(Estimate estimate, double scale, int decimals) {
        double margin = scale * Math.max(estimate.high() - estimate.mean(), estimate.mean() - estimate.low());
        if (margin < 1e-9 || review.sampling().runs() == 1) {
            return Figures.fixed(scale * estimate.mean(), decimals);
        }
        int shown = margin * StrictMath.pow(10, decimals) < 0.5 ? decimals + 1 : decimals;
        return Figures.fixed(scale * estimate.mean(), shown) + " ± "
                + Figures.fixed(Math.max(margin, StrictMath.pow(10, -shown)), shown);
    }

    private static String inWords(int size) {
        return size <= 4 ? List.of("one", "two", "three", "four").get(size - 1) : Integer.toString(size);
    }

    /** Returns a sentence in which no line can break at a ±, or within a cell's place. */
    public static String unbroken(String sentence) {
        return sentence.replace(" ± ", "\u00A0±\u00A0").replaceAll("(\\(\\d+,) ", "$1\u00A0");
    }

    public boolean isFinite() {
        return review.room().get(Settings.WAVE_COUNT) > 0;
    }

    /** As in "the room's team of 4", to go in a sentence. */
    public String team() {
        return review.keepsTeam()
                ? "the room's team of " + review.size()
                : "a team of " + review.size() + " in the "
                        + review.camps().best().zone().name();
    }

    public String method() {
        return "For " + team()
                + review.botName().map(name -> ", played by " + name).orElse("") + ", over "
                + Figures.count(review.sampling().runs(), "siege") + " from seed "
                + review.sampling().seed() + "." + (review.sampling().runs() > 1 ? " Each ± is a 95% interval." : "");
    }

    /** Returns what weakens its figures, as sentences but for their capitals and full stops. */
    public List<String> warnings() {
        return SiegeWords.warning(review.timeouts(), review.room()).stream().toList();
    }

    /** Returns what must be known of the level to read its figures, likewise. */
    public List<String> notes() {
        return LevelNotes.of(review.keepsTeam() ? review.manned() : review.room());
    }

    public List<Finding> findings() {
        return hasStages()
                ? List.of(ramp(), camps(), stages(), jams(), doors(), sizes())
                : List.of(ramp(), camps(), jams(), doors(), sizes());
    }

    public boolean hasStages() {
        return review.stages().size() > 1;
    }

    public Finding stages() {
        List<String> camps = review.stages().stream()
                .map(stage -> "from wave " + stage.wave() + ", "
                        + stage.best().map(camp -> "the " + camp.zone().name()).orElse("nowhere"))
                .toList();
        long zones = review.stages().stream()
                .flatMap(stage -> stage.best().stream())
                .map(camp -> camp.zone().number())
                .distinct()
                .count();
        return new Finding(
                "Stages",
                zones > 1 ? "the best camp moves" : "the best camp stays",
                "Where will they camp as doors open?",
                "The best camp is, " + String.join("; ", camps)
                        + ". Each is besieged from the first wave, with its stage's doors open.",
                List.of("Stage", "Waves held", "Team at"),
                review.stages().stream()
                        .flatMap(stage -> stage.best().stream()
                                .map(camp -> new Finding.Row(
                                        "wave " + stage.wave() + ": "
                                                + camp.zone().name(),
                                        Optional.of(camp.cells().get(0)),
                                        camp.held().waves(),
                                        List.of(
                                                figure(camp.held().waves(), 1),
                                                camp.cells().get(0).toString()),
                                        false)))
                        .toList());
    }

    public Finding ramp() {
        Ramp ramp = review.ramp();
        List<Ramp.Wave> waves = ramp.waves();
        int first = Math.max(0, ramp.firstToHurt().map(Ramp.Wave::wave).orElse(1) - 2);
        int count = Math.min(MAX_WAVE_ROWS, waves.size() - first);
        return new Finding(
                "Ramp",
                ramp.firstToHurt().map(wave -> "hurts by wave " + wave.wave()).orElse("barely hurts"),
                "How does it ramp?",
                waves.isEmpty()
                        ? "No wave comes: no entrance reaches the team, or the siege times out first."
                        : rampAnswer(ramp),
                List.of("Wave", "Alive", "Health lost", "Most zombies"),
                IntStream.range(0, count)
                        .mapToObj(row -> waves.get(first + row * (waves.size() - 1 - first) / Math.max(1, count - 1)))
                        .map(wave -> new Finding.Row(
                                Integer.toString(wave.wave()),
                                Optional.empty(),
                                wave.alive(),
                                List.of(share(wave.alive()), share(wave.healthLost()), figure(wave.mostZombies(), 0)),
                                false))
                        .toList());
    }

    private String rampAnswer(Ramp ramp) {
        String course = ramp.firstToHurt()
                        .map(wave -> "The team has lost a tenth of its health by wave " + wave.wave())
                        .orElse("The team is barely hurt")
                + ramp.firstToHalve()
                        .map(wave -> ", is down to half by wave " + wave.wave())
                        .orElse("");
        return course
                + (isFinite()
                        ? ", and wins " + share(ramp.winRate()) + " of sieges of "
                                + Figures.count(review.room().get(Settings.WAVE_COUNT), "wave") + ", with "
                                + share(ramp.healthLeft()) + " of its health left."
                        : ", and holds " + figure(review.held().waves(), 1) + " waves.");
    }

    public Finding camps() {
        Camps camps = review.camps();

        return new Finding(
                "Camping",
                camps.isDominated()
                        ? camps.best().zone().name() + ", "
                                + Figures.fixed(camps.dominance().mean(), 2) + "×"
                        : "no zone dominates",
                "Where will players camp?",
                campAnswer(camps),
                List.of("Zone", "Waves held", "Team at"),
                camps.ranked().stream()
                        .limit(MAX_CAMP_ROWS)
                        .map(camp -> new Finding.Row(
                                camp.zone().name(),
                                Optional.of(camp.cells().get(0)),
                                camp.held().waves(),
                                List.of(
                                        figure(camp.held().waves(), 1),
                                        camp.cells().get(0).toString()),
                                camps.isDominated() && camp.equals(camps.best())))
                        .toList());
    }

    private String campAnswer(Camps camps) {
        Camp best = camps.best();
        String holds = "holds " + figure(best.held().waves(), 1) + " waves" + SiegeWords.inEndlessSiege(review.room());
        if (camps.ranked().size() < 2) {
            return "Only the " + best.zone().name() + " has room for the team, which " + holds + " at "
                    + best.cells().get(0) + ".";
        }
        String lead = figure(camps.dominance(), 2) + " times as many as in the next zone";
        if (!camps.isDominated() && camps.dominance().mean() >= Camps.DOMINANT) {
            return "In the " + best.zone().name()
                    + (camps.isMostOfTheMap()
                            ? ", which is most of the players' ground"
                            : ", though it takes more runs to be sure")
                    + ": a team at " + best.cells().get(0) + " " + holds + ", " + lead + ".";
        }
        List<Chokepoint> doorways = camps.zones().doorwaysOf(best.zone());
        return camps.isDominated()
                ? "The " + best.zone().name() + " dominates: "
                        + (doorways.size() == 1 ? "behind its " + doorway(doorways.get(0)) + ", " : "") + "a team "
                        + holds + ", " + lead + "."
                : "No zone dominates: the best, the " + best.zone().name() + ", " + holds + ", " + lead + ".";
    }

    private static String doorway(Chokepoint chokepoint) {
        return chokepoint.width() + "-cell doorway at " + chokepoint.middle();
    }

    /** Returns the chokepoints that the table lists: those that zombies use, the worst first. */
    public List<Jam> listedJams() {
        return review.jams().stream()
                .filter(jam -> jam.traffic().mean() > 0 || jam.queue().mean() > 0)
                .limit(MAX_JAM_ROWS)
                .toList();
    }

    public Finding jams() {
        List<Jam> listed = listedJams();
        String answer = listed.stream()
                .findFirst()
                .map(worst -> worst.isJammed()
                        ? "At the " + doorway(worst.chokepoint()) + ", " + whereIs(worst.chokepoint())
                                + ": at the worst, " + figure(worst.queue(), 0) + " zombies queue there, and "
                                + figure(worst.traffic(), 0) + " get through in a siege."
                        : "Nowhere: the longest queue, at the " + doorway(worst.chokepoint()) + ", is "
                                + figure(worst.queue(), 1) + " zombies.")
                .orElse(
                        review.jams().isEmpty()
                                ? "Nowhere: the map has no chokepoint."
                                : "Nowhere: no zombie goes through a chokepoint.");
        return new Finding(
                "Jams",
                listed.stream()
                        .findFirst()
                        .filter(Jam::isJammed)
                        .map(worst -> Figures.fixed(worst.queue().mean(), 0) + " queue at "
                                + worst.chokepoint().middle())
                        .orElse("none"),
                "Where does it jam?",
                answer,
                List.of("Chokepoint", "Queue", "Traffic", "Width"),
                listed.stream()
                        .map(jam -> new Finding.Row(
                                jam.chokepoint().middle().toString(),
                                Optional.of(jam.chokepoint().middle()),
                                jam.queue(),
                                List.of(
                                        figure(jam.queue(), 0),
                                        figure(jam.traffic(), 0),
                                        Integer.toString(jam.chokepoint().width())),
                                jam.isJammed() && jam.equals(listed.get(0))))
                        .toList());
    }

    private String whereIs(Chokepoint chokepoint) {
        List<String> names = chokepoint.zones().stream()
                .distinct()
                .map(number -> review.camps().zones().all().get(number - 1).name())
                .toList();
        return names.size() == 1 ? "inside the " + names.get(0) : "between the " + String.join(" and the ", names);
    }

    public Finding doors() {
        Doors doors = review.doors();
        Scenario room = review.room();
        List<Integer> sealed = LevelNotes.sealed(review.manned());
        return new Finding(
                "Killer door",
                doors.killer()
                        .map(door -> review.room().letterOf(door.entrance()) + ", "
                                + Figures.percent(door.biteShare().mean()) + " of bites")
                        .orElse("none stands out"),
                "Which door is the killer?",
                doorAnswer(doors),
                List.of("Entrance", "Bites", "Sent elsewhere", "Gone"),
                doors.byBites().stream()
                        .map(door -> new Finding.Row(
                                nameOf(door)
                                        + (room.entrances().get(door.entrance()).isShut()
                                                ? ", shut"
                                                : sealed.contains(door.entrance()) ? ", sealed" : ""),
                                Optional.of(room.entrances()
                                        .get(door.entrance())
                                        .cells()
                                        .get(0)),
                                door.biteShare(),
                                List.of(
                                        share(door.biteShare()),
                                        door.gainElsewhere().map(this::gain).orElse("-"),
                                        door.gainGone().map(this::gain).orElse("-")),
                                doors.killer().equals(Optional.of(door))))
                        .toList());
    }

    /** The letter is what the map shows, so a name keeps it. */
    private String nameOf(Doors.Door door) {
        String name = review.room().entrances().get(door.entrance()).name();
        return review.room().letterOf(door.entrance()) + (name.isBlank() ? "" : " " + SafeText.quoted(name));
    }

    private String doorAnswer(Doors doors) {
        Doors.Door most = doors.byBites().get(0);
        if (most.biteShare().mean() == 0) {
            return "None: no zombie gets a bite in.";
        } else if (Connectivity.working(review.manned()).cardinality() == 1) {
            return "Entrance " + nameOf(most) + " is the only one that zombies come by.";
        }
        return doors.killer()
                .map(door -> "Entrance " + nameOf(door) + ": its zombies give " + share(door.biteShare())
                        + " of the bites, and shutting it is worth "
                        + gain(door.gainElsewhere().orElseThrow()) + " waves with them sent elsewhere, or "
                        + gain(door.gainGone().orElseThrow()) + " with them gone.")
                .orElseGet(() -> "The doors can't be told apart: none stands out both by its bites, at most "
                        + share(most.biteShare()) + ", and by what shutting it gains.");
    }

    public Finding sizes() {
        List<Review.TeamSize> sizes = review.teamSizes();
        List<String> each = sizes.stream()
                .map(team -> inWords(team.size())
                        + (team.size() == 1 ? " holds " : " hold ")
                        + figure(team.held().waves(), 1))
                .toList();
        Review.TeamSize smallest = sizes.get(0);
        Review.TeamSize largest = sizes.get(sizes.size() - 1);
        String ratio = sizes.size() < 2 || largest.held().waves().mean() == 0
                ? ""
                : ", so " + inWords(smallest.size()) + (smallest.size() == 1 ? " gets " : " get ")
                        + Figures.percent(smallest.held().waves().mean()
                                / largest.held().waves().mean()) + " as far as " + inWords(largest.size());
        return new Finding(
                "Team sizes",
                sizes.stream()
                        .map(team -> Figures.fixed(team.held().waves().mean(), 0))
                        .collect(Collectors.joining(", ", "", " waves")),
                "Is it fair for one, two and four?",
                "Each on its best place, " + String.join(", ", each).replaceFirst(", (?=[^,]*$)", " and ") + " waves"
                        + ratio + ".",
                List.of("Team", "Waves held", isFinite() ? "Wins" : "Team at"),
                sizes.stream()
                        .map(team -> new Finding.Row(
                                Figures.count(team.size(), "player"),
                                Optional.of(team.cells().get(0)),
                                team.held().waves(),
                                List.of(
                                        figure(team.held().waves(), 1),
                                        isFinite()
                                                ? Figures.percent(team.held().winRate())
                                                : team.cells().get(0).toString()),
                                false))
                        .toList());
    }

    /** Says what a change gained, where this is the review of the room after it. */
    public String change(ReviewPair pair) {
        return "The change is worth "
                + pair.gainInPlace()
                        .map(gain -> judged(gain) + " with the team where it stood, and ")
                        .orElse("") + judged(pair.gainPlacedAgain())
                + " with the team on its best place before and after."
                + (pair.gainInPlace().isEmpty() ? " It can't stand where it stood." : "");
    }

    private String judged(Estimate gain) {
        return gain(gain) + " waves" + (gain.low() < 0 && gain.high() > 0 ? " (which could be chance)" : "");
    }
}
