openapi: 3.1.0
info:
  title: Playoff
  description: Standings and evidence. A round that is sealed for blind review is in none of them.
servers:
  - url: .
security:
  - {}
  - token: []
paths:
  /campaigns.json:
    get:
      operationId: listCampaigns
      summary: Every campaign.
      responses:
        "200":
          description: The campaigns, by name.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Campaign"}}
  /{campaign}/standings.json:
    get:
      operationId: getStandings
      summary: A campaign's entries and rankings.
      parameters:
        - {name: campaign, in: path, required: true, schema: {type: string}}
      responses:
        "200":
          description: The entries, round by round and by rank.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Standings"}
        "404": {description: There is no such campaign.}
  /{campaign}/{contest}/{round}/{model}/{repeat}.json:
    get:
      operationId: getEntry
      summary: One entry, with every point and its evidence.
      parameters:
        - {name: campaign, in: path, required: true, schema: {type: string}}
        - {name: contest, in: path, required: true, schema: {type: string}}
        - {name: round, in: path, required: true, schema: {type: string}}
        - {name: model, in: path, required: true, schema: {type: string}}
        - {name: repeat, in: path, required: true, schema: {type: integer, minimum: 1}}
      responses:
        "200":
          description: The entry.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Entry"}
        "404": {description: "There is no such entry, or its round is sealed."}
components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: "PLAYOFF_TOKEN, where the scoreboard has one."}
  schemas:
    Answer: {type: string, enum: ["yes", "no", unknown]}
    Campaign:
      type: object
      properties:
        campaign: {type: string}
        scripted: {type: boolean, description: Whether the contestants are scripts and not real models.}
        standings: {type: string, description: A link that is relative to this document.}
    Standings:
      type: object
      properties:
        campaign: {type: string}
        state: {type: string, enum: [running, finished]}
        scripted: {type: boolean}
        sealed: {type: array, items: {type: string}, description: "The rounds left out, as contest/round."}
        unread: {type: integer, description: How many entries are missing because the bucket is still being read.}
        entries: {type: array, items: {$ref: "#/components/schemas/Row"}}
        contests: {type: array, items: {type: object}, description: Each contest's models by the mean of their rounds.}
        acrossContests: {type: array, items: {type: object}, description: Each model's rank in each contest.}
        amendments: {type: array, items: {type: object}, description: "Changes of a rubric, with their reasons and hashes."}
    Place:
      type: object
      properties:
        contest: {type: string}
        round: {type: string}
        model: {type: string}
        repeat: {type: integer}
        build: {type: string, enum: [finished, timed-out, imported, error, pending]}
        playable: {$ref: "#/components/schemas/Answer"}
        total: {type: [number, "null"], description: The points earned. Null for an error and before the build.}
        open: {type: [number, "null"], description: The points that nothing has settled yet.}
        merit: {type: [number, "null"], description: "The share of its settled points that it earned, out of 1000. Ranks go by this."}
        rank: {type: [integer, "null"]}
        practicalRank: {type: [integer, "null"]}
        buildSeconds: {type: [number, "null"]}
        regressions: {type: array, items: {type: string}, description: The checks that passed a round earlier and fail now.}
        metrics: {type: [object, "null"], description: "Requests, tokens, tool calls and files of the build."}
    Row:
      allOf:
        - $ref: "#/components/schemas/Place"
        - properties:
            failed: {type: array, items: {type: string}, description: The ids of its failed checks.}
            details: {type: string, description: A link to the entry that is relative to this document.}
    Entry:
      allOf:
        - $ref: "#/components/schemas/Place"
        - properties:
            dead: {type: boolean}
            error: {type: [object, "null"], description: The step and cause of our own failure.}
            byTouch: {$ref: "#/components/schemas/Answer"}
            fullFlow: {$ref: "#/components/schemas/Answer"}
            checks:
              type: array
              items:
                type: object
                properties:
                  id: {type: string}
                  verdict: {type: string, enum: [PASS, FAIL, BLOCKED, NA]}
                  reason: {type: string}
                  source: {type: string, enum: [check, photo, adjustment]}
            areas: {type: array, items: {type: object}, description: "The rubric's areas and items, with points and what settled them."}
            decisions: {type: array, items: {type: object}, description: "People's reviews and adjustments, oldest first."}
            results: {type: object, description: "The stored result of each step: build, metrics, playtest and judging."}
