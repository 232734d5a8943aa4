button-offer-seat = Ofrecer un lugar
button-offer-it = Ofrecerlo
button-offer-withdraw = Retirar voto
button-take-seat = Tomar este lugar
offer-how = Si todos los que juegan están de acuerdo, cualquiera del servidor puede relevar al suplente. Hasta entonces, tu voto caduca si juegas o termina una mano.
offer-whose = El lugar de { $name }
offer-votes = A favor: { $agreed } de { $players }
offer-stands = Se ofrece en la mesa
offer-proposed = Se vota ofrecerle un lugar a alguien nuevo. Para votar, toca **Opciones**.
seat-offered = **lugar disponible**
take-how = Te quedas con las cartas y los puntos tal como están. La partida solo va al historial: no se paga nada ni cambia ningún Elo.
seat-lost = Alguien tomó tu lugar, y estas cartas ya no son tuyas.
no-not-offered = Ese lugar ya no está disponible.
no-sat-here = Ya viste cartas en esta mesa, así que no puedes tomar un lugar en ella.
story-earlier = *(quien jugaba antes aquí)*
ping-voted-to-offer = Propuesta de { $names }: ofrecerle un lugar a alguien nuevo. Para aceptar, toca Mis cartas y luego Opciones.
ping-seat-offered = Tu lugar se ofrece a cualquiera. Vuelve antes de que lo tomen.
ping-seat-taken = { $names } relevó al suplente.
ping-seat-lost = { $names } tomó tu lugar.
seat-taken =
    { $by } tomó el lugar de { $whose }{ $hand ->
        [0] .
       *[other] , desde la mano { $hand }.
    }
