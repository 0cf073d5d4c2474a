format: 1
id: PACK
title: Our team's lessons
version: "1"
