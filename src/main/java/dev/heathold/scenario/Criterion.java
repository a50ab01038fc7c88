package dev.heathold.scenario;

/** What a hold position is judged by. Each runs from 0 to 1 on a fixed scale, and higher is better. */
public enum Criterion implements Choice {
    SAFETY("How low is the danger here, under the chosen model?", 2),
    LANE("For how much of their way here are zombies in sight and in range?", 5.5),
    TIME("How far must the first zombie walk?", 1),
    FLANK("From how few sides can they bite?", 0.2),
    ESCAPE("Is there ground to fall back to, away from them?", 0.1),
    STAGGER("Do the entrances' streams arrive one after the other?", 1.2);

    private final String question;
    final double defaultWeight;

    Criterion(String question, double defaultWeight) {
        this.question = question;
        this.defaultWeight = defaultWeight;
    }

    /** Returns what the criterion asks of a cell. */
    public String question() {
        return question;
    }
}
