; minimized, reaches 602d5a13
@0 = local_unnamed_addr
