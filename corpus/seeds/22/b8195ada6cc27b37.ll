; minimized, reaches 602dfc3e
define nofpclass( 1
