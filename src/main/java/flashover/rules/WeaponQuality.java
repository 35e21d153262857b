package flashover.rules;

/** What an attack can be made with that gets past some defences. */
public enum WeaponQuality {
    MAGICAL,
    SILVERED,
    ADAMANTINE
}
