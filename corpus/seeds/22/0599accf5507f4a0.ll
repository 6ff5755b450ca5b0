; minimized, reaches 330987a5
!1 = !DICommonBlock
