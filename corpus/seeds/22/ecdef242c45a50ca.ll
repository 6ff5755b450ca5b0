; minimized, reaches 602d900b 60f8463a 61cb1736
@g3 = extern_weak protected constant i8
